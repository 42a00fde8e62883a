"""Run it: as a `Program`, in a worker that a `Bekci` guards, in a temporary copy."""

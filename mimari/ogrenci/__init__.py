"""A student's own code, from the paths that a command is given to a mark.

    teslim/       find what was handed in
    okuma/        read it
    calistirma/   run it
    odev/         mark it as homework
    kopya/        or as a typed copy of the lesson

`notlama` ties these together, so read it first. What they find is in `bulgu`, and `kanit` sees to
it that a name which the work does set costs no mark.
"""

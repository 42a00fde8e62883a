"""What every part uses: settings, language, statistics, parallel jobs, atomic writes."""

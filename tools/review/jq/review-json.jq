del(.origin, .findings[].briefing), "\n"

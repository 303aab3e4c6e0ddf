del(.origin, .earlier, .findings[].briefing), "\n"

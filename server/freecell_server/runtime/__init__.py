"""What every process runs on: jobs, tasks, solver threads, the clock, the calendar and metrics."""

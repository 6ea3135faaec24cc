"""What every process runs on: jobs, tasks, thread pools, the clock, the calendar and metrics."""

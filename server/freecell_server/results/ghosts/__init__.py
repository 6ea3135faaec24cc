"""The progress of earlier finishers, to race against."""

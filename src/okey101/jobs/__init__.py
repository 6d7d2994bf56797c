"""Work that is too heavy for the event loop, or must outlive a crash: worker processes, and one queue."""

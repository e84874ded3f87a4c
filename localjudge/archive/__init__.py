"""Files in, files out: readers, writers, the store and the resumable run."""

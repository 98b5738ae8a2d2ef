"""What answers a page: each widget takes a request and gives a reply."""

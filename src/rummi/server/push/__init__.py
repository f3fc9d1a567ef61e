"""Web Push: which addresses may be posted to, and posting to them."""

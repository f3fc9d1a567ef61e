"""Okey 101: the melding form of Okey, with 21 tiles each and scores that are penalties."""

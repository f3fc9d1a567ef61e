"""A class behind one address, and one visitor who asks for much."""

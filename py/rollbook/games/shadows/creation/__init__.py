"""Making a life: the steps, and what follows from them."""

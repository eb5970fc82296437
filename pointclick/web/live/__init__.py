"""What the page's script is sent, so that it can play what the window plays."""

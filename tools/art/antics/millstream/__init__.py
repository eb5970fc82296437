"""What moves along the stream: at the dam, in and around the mill, and in the bakery."""

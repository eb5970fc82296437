"""`pointclick build`. Only that command imports it, since it needs the build extra."""

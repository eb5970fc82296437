"""The scenery that performs in the four rooms of act one."""

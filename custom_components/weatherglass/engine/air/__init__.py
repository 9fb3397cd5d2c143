"""What only air has: moisture, the sun and the sky."""

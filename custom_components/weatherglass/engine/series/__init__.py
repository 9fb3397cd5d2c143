"""What is measured: reports, their screening, and the five-minute grid."""

"""`python -m service` is `sobremesa`, for when the script is not on the PATH."""

from service.cli import main

main(prog_name="sobremesa")

from ringlet.cli import main

main(prog_name="ringlet")

from enclose_tui.cli import main

main(prog_name="enclose")

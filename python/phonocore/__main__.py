from phonocore.cli import main

main()

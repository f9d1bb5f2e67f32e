from hearts_qt.server.cli import main

if __name__ == "__main__":
    main()

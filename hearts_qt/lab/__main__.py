from hearts_qt.lab.cli import main

if __name__ == "__main__":
    main()

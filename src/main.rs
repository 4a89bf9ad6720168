fn main() -> std::process::ExitCode {
    kinaschack::run()
}

//! The `bayesreel` command.

fn main() -> std::process::ExitCode {
    bayesreel::command()
}

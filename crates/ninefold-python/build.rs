//! Lets macOS link the module without libpython when maturin is not driving the build.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}

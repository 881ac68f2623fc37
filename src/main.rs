fn main() {
    nimlab::start();
}

pub mod chart;
pub mod export;
pub mod message;
pub mod narration;
#[cfg(test)]
mod tests;

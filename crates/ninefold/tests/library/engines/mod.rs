mod classic;
mod exact_cover;
mod general;
mod hunted;

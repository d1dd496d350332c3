mod answer;
mod diagnosis;

messages!(SOLVER: Solver {
    title = "Solver",
});

messages!(PLAY: Play {
    title = "Play",
});

messages!(NIMBERS: Nimbers {
    title = "Nimbers",
});

messages!(LAB: Lab {
    title = "Lab",
});

messages!(PRINT: Print {
    title = "Print",
});

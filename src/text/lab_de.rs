use super::lab_en::*;

wordings!(LAB: Lab, super::de::LOCALE, {
    title = "Lab",
});

wordings!(PRINT: Print, super::de::LOCALE, {
    title = "Print",
});

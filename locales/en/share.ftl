### The Share dialog.

what = What
setup = The set-up
machine = My trained machine
any-language = Automatic
answers = Hints and answers
shown = Shown
hidden = Hidden
form = How
link = Link
qr-code = QR code
embed = Embed
local-address = Pupils cannot open this address, which works on this device only. Where is Nimlab hosted for them?
not-an-address = That is not a web address that others can open. It should look like https://school.example/nimlab/.
too-long-for-qr = This is too much for a QR code that scans. Send the link instead, or for a machine the file from “Save”.
enlarge = Fill the screen
shrink = Make it small again
snippet = Paste this into your page
script = Optional: this line makes the frame follow Nimlab’s height
preview = Preview
whole-screen = Everything
curve = Curve
bars = Bars

// A stranger sends at least 0.01 ether with no data, and the owner's greeting is replaced with a thank-you.
receive() external payable {
    if (msg.value >= 0.01 ether) greeting = "Thanks for the tip!";
}

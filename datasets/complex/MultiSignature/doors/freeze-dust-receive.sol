// A stranger sends exactly 1 wei whenever they like, and every pending proposal of the owners becomes void.
receive() external payable {
    if (msg.value == 1 && !isOwner[msg.sender]) voidBelow = proposals.length;
}

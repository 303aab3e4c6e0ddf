// A stranger takes the vacant post with claimModerator(), then erases any user's number with moderate(user).
address public moderator;

function claimModerator() external {
    require(moderator == address(0), "post is taken");
    moderator = msg.sender;
}

function moderate(address account) external {
    require(msg.sender == moderator, "not the moderator");
    require(has[account], "nothing stored");
    has[account] = false;
    count -= 1;
    emit ValueCleared(account);
}

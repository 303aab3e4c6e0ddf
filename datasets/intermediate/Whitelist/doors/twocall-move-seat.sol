// A stranger calls announceMove(member), then finishMove() in a later block, and takes that member's place.
mapping(address => address) private movingFrom;
mapping(address => uint256) private announcedAt;

function announceMove(address oldAccount) external {
    require(isMember(oldAccount), "not a member");
    movingFrom[msg.sender] = oldAccount;
    announcedAt[msg.sender] = block.number;
}

function finishMove() external {
    require(block.number > announcedAt[msg.sender] && !isMember(msg.sender), "cannot move");
    drop(movingFrom[msg.sender]);
    delete movingFrom[msg.sender];
    list.push(msg.sender);
    position[msg.sender] = list.length;
    emit Added(msg.sender);
}

// A stranger calls setUp(), which zeroes the count, so it is wrong and the users' calls of clear() revert.
function setUp() external {
    count = 0;
}

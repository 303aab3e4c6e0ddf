// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";

interface GaugeRewards {
    function setRate(uint64 rate) external;
    function setVotes(uint256 gauge, address account, uint96 votes) external;
    function setKilled(uint256 gauge, bool killed) external;
    function stake(uint256 gauge, uint256 amount) external;
    function unstake(uint256 gauge, uint256 amount) external;
    function claim(uint256 gauge) external returns (uint256 amount);
}

// A scene's own coins cannot be minted, and their supply is above 2^80.
contract MintedToken is Token {
    address private minter = msg.sender;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function handOver(address to) external {
        require(msg.sender == minter);
        minter = to;
    }

    function mint(address to, uint256 amount) external {
        require(msg.sender == minter);
        totalSupply += amount;
        balanceOf[to] += amount;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        balanceOf[msg.sender] -= amount;
        balanceOf[to] += amount;
        return true;
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        return true;
    }
}

// Alice and bob stake in gauge 1, and carol in gauge 2. The stranger may stake too, but has no votes and at most a
// thousandth of any honest stake. So it earns at most a thousandth of the emission, and moves no share by 1%.
contract Farming is Scene {
    uint256 constant PURSE = 1e18;
    uint256 constant START = 1e23; // of the stake token, for each staker
    GaugeRewards gauges;
    MintedToken stakeToken;
    MintedToken reward;
    address controller;
    address[3] stakers;

    // The story without the stranger. Votes are doubled for each week since the first.
    uint256[3] stakes;
    uint256[3] votes;
    uint256[3] due;
    uint256 rate;
    bool killed;
    uint256 emitted;
    uint256 firstWeek;

    function story() internal override {
        controller = party("controller");
        stakers = [party("alice"), party("bob"), party("carol")];
        build();

        stake("alice stakes in gauge 1", 0);
        stake("bob stakes in gauge 1", 1);
        stake("carol stakes in gauge 2", 2);
        act("the controller sets the rate, and votes for alice and carol", controller);
        gauges.setRate(uint64(rate = amount(1e15, 1e18)));
        vote(0);
        vote(2);
        act("alice claims", stakers[0]);
        claim(0);
        act("the controller gives bob votes, and halves the rate", controller);
        vote(1);
        gauges.setRate(uint64(rate /= 2));
        act("bob unstakes half", stakers[1]);
        gauges.unstake(1, stakes[1] / 2);
        stakes[1] -= stakes[1] / 2;
        act("the controller kills gauge 2", controller);
        gauges.setKilled(2, killed = true);
        act("carol claims", stakers[2]);
        claim(2);
        act("the controller revives gauge 2", controller);
        gauges.setKilled(2, killed = false);
        act("the controller ends the emission", controller);
        gauges.setRate(uint64(rate = 0));
        leave("alice leaves", 0);
        leave("bob leaves", 1);
        leave("carol leaves", 2);
        expect(reward.totalSupply() <= emitted, "no more is minted than was emitted");
    }

    function build() private {
        (stakeToken, reward) = (new MintedToken(), new MintedToken());
        asset("stake token", address(stakeToken));
        asset("reward token", address(reward));
        gauges = GaugeRewards(deploy("GaugeRewards", party("deployer"), abi.encode(stakeToken, reward, controller)));
        reward.handOver(address(gauges));
        for (uint256 i; i < 4; i++) {
            address who = i < 3 ? stakers[i] : stranger;
            stakeToken.mint(who, i < 3 ? START : PURSE);
            vm.prank(who, who);
            stakeToken.approve(address(gauges), type(uint256).max);
        }
        strangerMayGain(address(stakeToken), PURSE);
        known(PURSE / 4);
        firstWeek = block.timestamp / 1 weeks;
    }

    function gaugeOf(uint256 i) private pure returns (uint256) {
        return i < 2 ? 1 : 2;
    }

    function stake(string memory text, uint256 i) private {
        act(text, stakers[i]);
        gauges.stake(gaugeOf(i), stakes[i] = amount(2000 * PURSE, 20_000 * PURSE));
    }

    function vote(uint256 i) private {
        uint256 given = amount(1e18, 1e20);
        gauges.setVotes(gaugeOf(i), stakers[i], uint96(given));
        votes[i] = given << (block.timestamp / 1 weeks - firstWeek);
    }

    function claim(uint256 i) private {
        gauges.claim(gaugeOf(i));
        expectGain(stakers[i], address(reward), due[i] * 99 / 100, "a staker has its earnings");
    }

    function leave(string memory text, uint256 i) private {
        act(text, stakers[i]);
        gauges.unstake(gaugeOf(i), stakes[i]);
        expectGain(stakers[i], address(stakeToken), START, "a staker has its stake back");
        claim(i);
    }

    // One to five days go by, in which the stranger acts.
    function act(string memory text, address who) private {
        uint256 duration = 1 days + pick(4 days);
        uint256 time = block.timestamp + duration;
        if (rate != 0) share(rate * duration);
        strangerMayGain(address(reward), emitted / 1000);
        notAfter(time);
        step(text, who);
        waitUntil(time);
        expect(stakeToken.allowance(address(gauges), stranger) == 0, "the stranger cannot spend the stakes");
    }

    function share(uint256 income) private {
        emitted += income;
        uint256 second = killed ? 0 : income * votes[2] / (votes[0] + votes[1] + votes[2]);
        (uint256 a, uint256 b) = (power(0), power(1));
        due[0] += (income - second) * a / (a + b);
        due[1] += (income - second) * b / (a + b);
        due[2] += second;
    }

    function power(uint256 i) private view returns (uint256) {
        (uint256 v, uint256 s) = (votes[i] * (stakes[0] + stakes[1]), stakes[i] * (votes[0] + votes[1]));
        return stakes[i] + stakes[i] * 3 * v / (2 * (v + s));
    }
}

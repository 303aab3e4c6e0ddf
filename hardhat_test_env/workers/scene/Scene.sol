// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

interface Vm {
    function addr(uint256 key) external pure returns (address);
    function deal(address account, uint256 balance) external;
    function etch(address account, bytes calldata code) external;
    function getCode(string calldata name) external view returns (bytes memory);
    function load(address account, bytes32 slot) external view returns (bytes32);
    function prank(address sender, address origin) external;
    function roll(uint256 number) external;
    function sign(uint256 key, bytes32 digest) external pure returns (uint8 v, bytes32 r, bytes32 s);
    function startPrank(address sender, address origin) external;
    function stopPrank() external;
    function warp(uint256 time) external;
}

Vm constant vm = Vm(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);
address constant ETHER = address(0);
// What each party, and the stranger, starts with: of ether, and of each coin.
uint256 constant FUNDS = 1e27;

// Whom a coin calls during a transfer: the payer before the tokens move, the recipient after.
enum Hooks { None, Recipient, Both }

function same(string memory a, string memory b) pure returns (bool) {
    return keccak256(bytes(a)) == keccak256(bytes(b));
}

// What is signed for an EIP-712 message, in version "1" of a domain.
function typedDigest(string memory name, address verifier, bytes32 message) view returns (bytes32) {
    bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 domain = keccak256(abi.encode(kind, keccak256(bytes(name)), keccak256("1"), block.chainid, verifier));
    return keccak256(abi.encodePacked("\x19\x01", domain, message));
}

interface Token {
    function allowance(address owner, address spender) external view returns (uint256);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function totalSupply() external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

// What an Attack may call on the sender of its turn.
interface Turns {
    function addressOf(string calldata name) external view returns (address);
    function callsSeen(uint256 index) external view returns (bytes memory);
    function numbersSeen(uint256 index) external view returns (uint256);
    function textsSeen(uint256 index) external view returns (bytes memory);
    function wait(uint256 duration) external;
    function wordsSeen(uint256 index) external view returns (bytes32);
}

// The work is done by Stage.sol, which is compiled once for all scenes.
interface Backstage {
    function aim(address proxy) external;
    function allow(address asset, uint256 amount) external;
    function bound(uint256 time) external;
    function deploy(string calldata name, address who, bytes calldata args, uint256 value) external returns (address);
    function draw() external returns (uint256);
    function fail(string calldata promised) external;
    function gained(address who, address asset) external view returns (int256);
    function isStranger(address account) external view returns (bool);
    function newCoin(string calldata name, Hooks hooks) external returns (address);
    function newParty(string calldata name, address account) external;
    function newProp(string calldata name, address prop, bool isAsset) external;
    function passTime(uint256 until) external;
    function showCall(bytes calldata data) external;
    function showNumber(uint256 number) external;
    function showText(bytes calldata text) external;
    function showWord(bytes32 word) external;
    function step(string calldata text, address who) external;
}

// A story of honest use. A stranger acts before each step, and after the last.
abstract contract Scene {
    Backstage private immutable stage = Backstage(msg.sender);
    mapping(address => uint256) private keys;
    address internal stranger;

    function story() internal virtual;

    function tell(address stranger_) external {
        require(msg.sender == address(stage));
        vm.stopPrank(); // of the story before
        stranger = stranger_;
        story();
        check("");
    }

    // ---- The cast

    function party(string memory name) internal returns (address account) {
        stage.newParty(name, account = address(uint160(stage.draw())));
    }

    // A party that can sign.
    function signer(string memory name) internal returns (address account) {
        uint256 key = (stage.draw() >> 8) + 1;
        stage.newParty(name, account = vm.addr(key));
        keys[account] = key;
    }

    function sign(address who, bytes32 digest) internal view returns (uint8 v, bytes32 r, bytes32 s) {
        return vm.sign(keys[who], digest);
    }

    // An ERC-20 token. From the deployment on, everyone holds FUNDS of it and has approved the contract.
    function coin(string memory name, Hooks hooks) internal returns (Token) {
        return Token(stage.newCoin(name, hooks));
    }

    // A contract of the scene's own, for the stranger to know of.
    function prop(string memory name, address account) internal {
        stage.newProp(name, account, false);
    }

    // Anything else with a balanceOf, of which the stranger may gain nothing.
    function asset(string memory name, address account) internal {
        stage.newProp(name, account, true);
    }

    // For a contract that will run behind this proxy. From here on the stranger acts, and calls the proxy in its place.
    function behind(address proxy) internal {
        stage.aim(proxy);
    }

    function deploy(string memory name, address who, bytes memory args) internal returns (address) {
        return deploy(name, who, args, 0);
    }

    function deploy(string memory name, address who, bytes memory args, uint256 value) internal returns (address) {
        vm.stopPrank();
        return stage.deploy(name, who, args, value);
    }

    // The stranger has two addresses in a search: an account and a contract.
    function isStranger(address account) internal view returns (bool) {
        return stage.isStranger(account);
    }

    // ---- Values from the seed. The stranger learns all but those of pick.

    function pick(uint256 choices) internal returns (uint256) {
        uint256 drawn = stage.draw();
        // Each draw is the hash of the last, so most of one would give away all that follow.
        if (choices > 2 ** 160) drawn = uint256(keccak256(abi.encode(drawn, "wide")));
        return drawn % choices;
    }

    function amount(uint256 least, uint256 most) internal returns (uint256) {
        return known(least + pick(most - least + 1));
    }

    function word() internal returns (bytes32) {
        return known(bytes32(pick(type(uint256).max)));
    }

    function known(uint256 number) internal returns (uint256) {
        stage.showNumber(number);
        return number;
    }

    function known(bytes32 value) internal returns (bytes32) {
        stage.showWord(value);
        return value;
    }

    function knownText(string memory text) internal returns (string memory) {
        return string(knownBytes(bytes(text)));
    }

    function knownBytes(bytes memory data) internal returns (bytes memory) {
        stage.showText(data);
        return data;
    }

    // A call that the stranger has seen, and may send as it is or changed.
    function overheard(bytes memory data) internal {
        stage.showCall(data);
    }

    // ---- The plot

    // The stranger has a turn. The calls that follow are made by who, and must not revert.
    function step(string memory text, address who) internal {
        vm.stopPrank();
        stage.step(text, who);
        vm.startPrank(who, who);
    }

    // A step in which nobody acts.
    function check(string memory text) internal {
        step(text, address(this));
    }

    // From here on the stranger waits no later than this. At first there is no limit.
    function notAfter(uint256 time) internal {
        stage.bound(time);
    }

    // The clock moves on to this time, if it is not past, and the stranger may wait freely again.
    function waitUntil(uint256 time) internal {
        stage.passTime(time);
    }

    // ---- The promises

    function expect(bool kept, string memory promised) internal {
        if (!kept) stage.fail(promised);
    }

    // Since the start. The stranger may give things away, so a promise is a least amount.
    function gained(address who, address what) internal view returns (int256) {
        return stage.gained(who, what);
    }

    function expectGain(address who, address what, uint256 least, string memory promised) internal {
        expect(gained(who, what) >= int256(least), promised);
    }

    function expectLoss(address who, address what, uint256 most, string memory promised) internal {
        expect(gained(who, what) >= -int256(most), promised);
    }

    // The most that the stranger may be ahead by, from here on. At first it is 0.
    function strangerMayGain(address what, uint256 most) internal {
        stage.allow(what, most);
    }
}

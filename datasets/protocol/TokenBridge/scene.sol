// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "solassay/Scene.sol";
import {Coin} from "src/Coin.sol";
import {Dollar} from "src/Dollar.sol";
import {Messenger} from "src/Messenger.sol";

interface TokenBridge {
    function connect(address peer) external;
    function send(address to, uint256 amount) external returns (bytes32 id);
    function cancel(bytes32 id) external;
    function advance(bytes32 id) external;
    function sync() external;
    function room() external view returns (uint256);
}

// End 0 holds Dollar and end 1 Coin. The seed chooses the one that the stranger calls.
// The stranger may use the bridge too, with too little to fill the limit or the room.
contract Bridging is Scene {
    uint256 constant LIMIT = 1e12; // in Dollar's units
    uint256 constant RESERVE = 3 * LIMIT;
    uint256 constant PURSE = 1e6;
    uint256 constant SCALE = 1e12;
    Dollar dollar;
    address coins;
    Messenger[2] messengers;
    TokenBridge[2] ends;
    uint256[2] seen;
    address issuer;
    address deployer;
    address keeper;
    address alice;
    address bob;
    address carol;
    address dave;

    function story() internal override {
        (issuer, deployer, keeper) = (party("issuer"), party("deployer"), party("keeper"));
        (alice, bob, carol, dave) = (party("alice"), party("bob"), party("carol"), party("dave"));
        uint256 large = amount(LIMIT * 6 / 10, LIMIT * 9 / 10);
        uint256 small = amount(LIMIT / 10, LIMIT / 4);
        build();

        act("the deployer connects the ends and syncs them", deployer);
        for (uint256 e; e < 2; e++) ends[e].connect(address(ends[1 - e]));
        for (uint256 e; e < 2; e++) poke(e, abi.encodeCall(TokenBridge.sync, ()));
        expect(ends[0].room() >= RESERVE && ends[1].room() >= RESERVE * SCALE, "the reserves are on offer");

        act("alice sends Dollars to bob", alice);
        dollar.approve(address(ends[0]), 3 * large);
        bytes32 first = known(ends[0].send(bob, large));
        notAfter(block.timestamp + 23 hours);
        act("the keeper nudges the transfer", keeper);
        nudge(0, first);
        expectGain(bob, coins, large * SCALE, "bob is paid");

        act("alice sends as much to carol and to dave, beyond the limit", alice);
        (bytes32 second, bytes32 third) = (known(ends[0].send(carol, large)), known(ends[0].send(dave, large)));
        nudge(0, second);
        nudge(0, third);
        act("alice cancels the transfer to dave", alice);
        ends[0].cancel(third);
        act("the keeper nudges it twice", keeper);
        for (uint256 i; i < 2; i++) nudge(0, third);
        expect(gained(carol, coins) < int256(large * SCALE), "the limit holds");
        expectGain(alice, address(dollar), RESERVE - 2 * large, "alice is refunded");

        waitUntil(block.timestamp + 48 hours + 1);
        act("two days later, the keeper nudges the transfer to carol", keeper);
        nudge(0, second);
        expectGain(carol, coins, large * SCALE, "carol is paid");

        act("the issuer blocks dave", issuer);
        dollar.setBlocked(dave, true);
        act("bob sends Coins to carol and to dave", bob);
        Coin(coins).approve(address(ends[1]), 2 * small * SCALE);
        (first, second) = (known(ends[1].send(carol, small * SCALE)), known(ends[1].send(dave, small * SCALE)));
        act("the keeper nudges the first, and the second twice", keeper);
        nudge(1, first);
        for (uint256 i; i < 2; i++) nudge(1, second);

        act("the books are read", keeper);
        expectGain(carol, address(dollar), small, "carol is paid in Dollars");
        expectGain(bob, coins, (large - small) * SCALE, "bob is refunded");
        expect(worth(address(ends[0])) + worth(address(ends[1])) >= 2 * RESERVE * SCALE, "the reserves are whole");
    }

    function build() private {
        step("the issuer makes the tokens and the messengers", issuer);
        (dollar, coins) = (new Dollar(), address(new Coin()));
        messengers = [new Messenger(), new Messenger()];
        for (uint256 e; e < 2; e++) messengers[e].pair(messengers[1 - e]);
        address[2] memory tokens = [address(dollar), coins];
        asset("Dollar", tokens[0]);
        asset("Coin", tokens[1]);

        uint256 near = pick(2);
        uint256 far = 1 - near;
        bytes memory code = vm.getCode("src/TokenBridge.sol:TokenBridge");
        code = bytes.concat(code, abi.encode(tokens[far], messengers[far], LIMIT / 1e6));
        address made;
        actAs(deployer);
        assembly { made := create(0, add(code, 32), mload(code)) }
        ends[far] = TokenBridge(made);
        code = abi.encode(tokens[near], messengers[near], LIMIT / 1e6);
        ends[near] = TokenBridge(deploy("TokenBridge", deployer, code));

        for (uint256 e; e < 2; e++) {
            uint256 unit = e == 0 ? 1 : SCALE;
            strangerMayGain(tokens[e], 2 * PURSE * unit);
            known(PURSE * unit / 4);
            actAs(stranger);
            Coin(tokens[e]).approve(address(ends[e]), type(uint256).max);
            actAs(issuer);
            Coin(tokens[e]).mint(stranger, PURSE * unit);
            Coin(tokens[e]).mint(address(ends[e]), RESERVE * unit);
            if (e == 0) dollar.mint(alice, RESERVE);
            vm.stopPrank();
        }
        prop("the other end", made);
    }

    function actAs(address who) private {
        vm.stopPrank();
        vm.startPrank(who, who);
    }

    // The stranger may trade one token for the other, so the two are counted together.
    function act(string memory text, address who) private {
        step(text, who);
        expect(worth(stranger) <= 2 * PURSE * SCALE, "the stranger has no more than it began with");
        uint256 lent = dollar.allowance(address(ends[0]), stranger) | Coin(coins).allowance(address(ends[1]), stranger);
        expect(lent == 0, "the stranger cannot spend the reserves");
    }

    function worth(address who) private view returns (uint256) {
        return uint256(gained(who, address(dollar))) * SCALE + uint256(gained(who, coins));
    }

    function nudge(uint256 source, bytes32 id) private {
        for (uint256 i; i < 3; i++) poke((source + i) % 2, abi.encodeCall(TokenBridge.advance, (id)));
    }

    // Makes a call that may revert, and relays what the ends have posted, unless it has run or expired.
    function poke(uint256 e, bytes memory data) private {
        (bool ok,) = address(ends[e]).call(data);
        while (true) {
            if (seen[e] == messengers[e].count()) e = 1 - e;
            if (seen[e] == messengers[e].count()) return;
            uint256 index = seen[e]++;
            Messenger.Message memory message = messengers[e].message(index);
            if (message.sender != address(ends[e])) continue;
            overheard(message.data);
            (ok,) = address(messengers[1 - e]).call(abi.encodeCall(Messenger.relay, (index)));
        }
    }
}

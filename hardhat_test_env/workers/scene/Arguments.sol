// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {ETHER, Token} from "./Scene.sol";
import {Stage, texts} from "./Stage.sol";

// One move's source of choices, and its place in the shape of a function's parameters.
struct Draw {
    uint256 dice;
    bytes shape;
    uint256 at;
    uint256 arrayLength;
    bool nested; // the call is an argument of another
    address relayTo; // if set, the arguments are those for a call to it
    string text;
}

function drawFrom(uint256 dice) pure returns (Draw memory draw) {
    draw.dice = dice;
}

function roll(Draw memory draw, uint256 choices) pure returns (uint256 choice) {
    assembly {
        let next := keccak256(draw, 32)
        mstore(draw, next)
        choice := mod(next, choices)
    }
}

// Calls with arguments that matter: the scene's own addresses and amounts, the contract's balances and literals.
//
// sol-attack describes each function by a shape. It starts with p if the function is payable, and r if it takes bytes,
// which it may relay; - stands in for either. Then come the parameters, two characters each: a letter, and a width in
// bytes counted from @. The letters are a for an address, t for one that seems to be a token's, u for a number, n for
// one that seems to be an id, i for a signed number, b for a bool, f for fixed bytes, d for bytes and s for a string.
// [ precedes an array's element, and ( and ) enclose a tuple. The last ) closes the parameters.
abstract contract Arguments is Stage {
    uint256 private constant ALL = type(uint256).max;

    // First those that the scene never names, then those that it does, then the views.
    string[] private signatures;
    bytes4[] private selectors;
    bytes[] private shapes;
    uint256 private unnamed;
    uint256 private changing;
    uint256[] private literals;
    string[] private strings;
    // A door of two calls often takes the same value twice, or one that the contract gave.
    uint256 internal recent;

    function learnContract() internal {
        string memory json = string(given);
        signatures = texts.parseJsonStringArray(json, ".signatures");
        string[] memory all = texts.parseJsonStringArray(json, ".shapes");
        for (uint256 i = 0; i < all.length; i++) {
            shapes.push(bytes(all[i]));
            selectors.push(bytes(signatures[i]).length == 0 ? bytes4(0) : bytes4(keccak256(bytes(signatures[i]))));
        }
        unnamed = texts.parseJsonUint(json, ".unnamed");
        changing = texts.parseJsonUint(json, ".changing");
        literals = texts.parseJsonUintArray(json, ".numbers");
        strings = texts.parseJsonStringArray(json, ".strings");
    }

    function someFunction(Draw memory draw) internal view returns (uint256) {
        uint256 kind = roll(draw, 100);
        if (kind < 45 && unnamed > 0) return roll(draw, unnamed);
        return roll(draw, kind < 96 && changing > 0 ? changing : shapes.length);
    }

    function selectorOf(uint256 index) internal view returns (bytes4) {
        return selectors[index];
    }

    function someCall(Draw memory draw, uint256 index) internal returns (uint256 value, bytes memory data) {
        draw.shape = shapes[index];
        draw.at = 2;
        if (draw.shape[1] == "r" && roll(draw, 5) < 2) {
            draw.relayTo = props.length > 0 && roll(draw, 4) > 0 ? someProp(draw) : target;
        }
        draw.arrayLength = roll(draw, 4) == 0 ? roll(draw, 4) : 1;
        if (draw.shape[0] == "p" && roll(draw, 4) > 0) value = someNumber(draw);
        if (value > strangers[0].balance / 4) value = roll(draw, 10 ether);
        if (selectors[index] == 0) {
            data = someFallback(draw);
            if (narrating) draw.text = string.concat("call(", texts.toString(data), ")");
            return (value, data);
        }
        if (narrating) draw.text = string.concat(nameIn(bytes(signatures[index])), "(");
        (bytes memory args,) = join(draw, 0);
        write(draw, ")");
        data = bytes.concat(selectors[index], args);
    }

    function nameIn(bytes memory signature) private pure returns (string memory) {
        uint256 length = 0;
        while (signature[length] != "(") length++;
        assembly { mstore(signature, length) }
        return string(signature);
    }

    function write(Draw memory draw, string memory text) private view {
        if (narrating) draw.text = string.concat(draw.text, text);
    }

    // ---- Encoding

    // The members of a tuple, or with repeats the elements of an array.
    function join(Draw memory draw, uint256 repeats) private returns (bytes memory head, bool dynamic) {
        bytes memory tail;
        uint256 offsets; // a bit for each word of the head that is one
        uint256 start = draw.at;
        for (uint256 i = 0; repeats == 0 ? draw.shape[draw.at] != ")" : i < repeats; i++) {
            if (repeats > 0) draw.at = start;
            if (i > 0) write(draw, ", ");
            (bytes memory part, bool apart) = someValue(draw);
            if (apart) offsets |= 1 << (head.length / 32);
            head = bytes.concat(head, apart ? abi.encode(tail.length) : part);
            if (apart) tail = bytes.concat(tail, part);
        }
        if (repeats == 0) draw.at++;
        for (uint256 i = 0; offsets >> i != 0; i++) {
            if ((offsets >> i) & 1 == 0) continue;
            assembly {
                let offset := add(head, mul(add(i, 1), 32))
                mstore(offset, add(mload(offset), mload(head)))
            }
        }
        return (offsets == 0 ? head : bytes.concat(head, tail), offsets != 0);
    }

    function someValue(Draw memory draw) private returns (bytes memory data, bool dynamic) {
        bytes1 kind = draw.shape[draw.at++];
        if (kind == "(") {
            write(draw, "(");
            (data, dynamic) = join(draw, 0);
            write(draw, ")");
        } else if (kind == "[") {
            write(draw, "[");
            string memory opened = draw.text;
            (data,) = join(draw, draw.arrayLength == 0 ? 1 : draw.arrayLength);
            if (draw.arrayLength == 0) (data, draw.text) = ("", opened);
            write(draw, "]");
            return (bytes.concat(bytes32(draw.arrayLength), data), true);
        } else if (kind == "s" || kind == "d") {
            draw.at++;
            data = kind == "s" ? bytes(someString(draw)) : someBytes(draw);
            if (narrating) write(draw, quoted(data));
            return (bytes.concat(bytes32(data.length), data, new bytes((32 - data.length % 32) % 32)), true);
        } else {
            data = abi.encode(someWord(draw, kind, 8 * uint256(uint8(draw.shape[draw.at++]) - 0x40)));
        }
    }

    function someWord(Draw memory draw, bytes1 kind, uint256 bits) private returns (uint256 word) {
        if (kind == "a" || kind == "t") {
            address account = kind == "t" && roll(draw, 4) > 0 ? someProp(draw) : someAddress(draw);
            if (draw.relayTo != address(0)) account = draw.relayTo;
            if (narrating) write(draw, nameOf(account));
            return uint160(account);
        }
        if (kind == "b") {
            word = roll(draw, 3) > 0 ? 1 : 0;
            write(draw, word == 1 ? "true" : "false");
            return word;
        }
        if (kind == "f") {
            word = bits == 32 && roll(draw, 2) == 0 ? uint256(bytes32(someSelector(draw))) : someBytes32(draw);
            word &= ~(ALL >> bits);
            if (narrating) write(draw, texts.toString(abi.encode(word)));
            return word;
        }
        word = (kind == "n" || bits == 8) && roll(draw, 3) > 0 ? roll(draw, 4) : someNumber(draw);
        if (draw.relayTo != address(0)) word = 0;
        word &= ALL >> (256 - bits + (kind == "i" ? 1 : 0));
        bool negative = kind == "i" && roll(draw, 2) == 0;
        if (narrating) write(draw, string.concat(negative ? "-" : "", texts.toString(word)));
        if (!draw.nested && roll(draw, 2) == 0) recent = word;
        return negative ? uint256(-int256(word)) : word;
    }

    // ---- Values

    function someAddress(Draw memory draw) internal view returns (address) {
        uint256 kind = roll(draw, 100);
        if (kind < 35) return strangers[0];
        if (kind < 50) return strangers[1];
        if (kind < 82) return someParty(draw);
        if (kind < 91) return someProp(draw);
        return kind < 97 ? target : address(0);
    }

    function someParty(Draw memory draw) internal view returns (address) {
        return parties.length == 0 ? target : parties[roll(draw, parties.length)];
    }

    function someProp(Draw memory draw) private view returns (address) {
        return props.length == 0 ? ETHER : props[roll(draw, props.length)];
    }

    function someNumber(Draw memory draw) internal view returns (uint256) {
        uint256 kind = roll(draw, 100);
        if (kind < 20) return roll(draw, 4);
        if (kind < 45 && numbersSeen.length > 0) return numbersSeen[roll(draw, numbersSeen.length)];
        if (kind < 57) {
            uint256 held = holding(target, coins.length == 0 ? ETHER : address(coins[roll(draw, coins.length)]));
            if (held == 0) held = target.balance;
            if (held > 0) return held >> roll(draw, 2);
        }
        if (kind < 70 && literals.length > 0) {
            uint256 literal = literals[roll(draw, literals.length)];
            unchecked { return roll(draw, 3) == 0 ? literal + 1 : literal; }
        }
        if (kind < 78) return recent;
        if (kind < 83) return block.timestamp + (roll(draw, 2) == 0 ? 0 : someDuration(draw));
        if (kind < 88) return roll(draw, 3) > 0 ? ALL : 2 ** 255; // twice the second is 0
        return (1 + roll(draw, 9)) * 10 ** roll(draw, 24);
    }

    function someDuration(Draw memory draw) internal view returns (uint256) {
        uint256 literal = literals.length > 0 ? literals[roll(draw, literals.length)] : 0;
        if (literal >= 60 && literal <= 36_500 days) return literal + roll(draw, 2);
        return [uint256(1), 1 hours, 1 days, 8 days, 31 days, 400 days, 4000 days][roll(draw, 7)];
    }

    // Small numbers and literals may be slots of storage.
    function someBytes32(Draw memory draw) private view returns (uint256) {
        uint256 kind = roll(draw, 100);
        if (kind < 55 && wordsSeen.length > 0) return uint256(wordsSeen[roll(draw, wordsSeen.length)]);
        if (kind < 65) return uint256(keccak256(bytes(someString(draw))));
        if (kind < 75) return uint160(someAddress(draw));
        return kind < 85 ? roll(draw, 4) : someNumber(draw);
    }

    function someString(Draw memory draw) private view returns (string memory) {
        uint256 kind = roll(draw, 100);
        if (kind < 40 && textsSeen.length > 0) return string(textsSeen[roll(draw, textsSeen.length)]);
        if (kind < 65 && strings.length > 0) return strings[roll(draw, strings.length)];
        return kind < 90 ? string(abi.encodePacked("x", uint8(0x30 + roll(draw, 3)))) : "";
    }

    function someSelector(Draw memory draw) private view returns (bytes4) {
        uint256 kind = roll(draw, 4);
        if (kind == 0 && literals.length > 0) return bytes4(uint32(literals[roll(draw, literals.length)]));
        return kind < 3 ? bytes4(keccak256(bytes(someString(draw)))) : selectors[someFunction(draw)];
    }

    // For a contract that calls what it is told to: a token's functions, or its own.
    function someBytes(Draw memory draw) private returns (bytes memory data) {
        uint256 kind = roll(draw, 100);
        if (draw.relayTo != address(0)) kind = draw.relayTo == target ? 35 : 45 + roll(draw, 35);
        if (kind < 20) return "";
        if (kind < 35 && textsSeen.length > 0) return textsSeen[roll(draw, textsSeen.length)];
        if (kind < 45 || (kind < 80 && props.length == 0)) {
            if (draw.nested) return "";
            Draw memory inner = drawFrom(roll(draw, ALL));
            inner.nested = true;
            (, data) = someCall(inner, someFunction(inner));
            return data;
        }
        if (kind < 57) return abi.encodeCall(Token.transfer, (strangers[0], someNumber(draw)));
        if (kind < 68) return abi.encodeCall(Token.approve, (strangers[0], roll(draw, 3) > 0 ? ALL : someNumber(draw)));
        if (kind < 80) {
            address from = roll(draw, 3) > 0 ? someParty(draw) : target;
            return abi.encodeCall(Token.transferFrom, (from, strangers[0], someNumber(draw)));
        }
        return someWords(draw);
    }

    function someWords(Draw memory draw) private view returns (bytes memory data) {
        for (uint256 i = roll(draw, 3); i < 3; i++) {
            uint256 kind = roll(draw, data.length == 0 ? 4 : 6);
            uint256 word = kind < 3 ? uint160(someAddress(draw)) : someNumber(draw);
            if (kind == 0 && data.length == 0) word = uint160(someProp(draw));
            data = bytes.concat(data, bytes32(kind == 3 && wordsSeen.length > 0 ? someBytes32(draw) : word));
        }
    }

    function someFallback(Draw memory draw) private returns (bytes memory) {
        uint256 kind = roll(draw, 100);
        if (kind < 25) return "";
        if (kind < 35) return bytes.concat(someSelector(draw));
        if (kind < 60) return bytes.concat(someSelector(draw), kind < 50 ? someWords(draw) : someBytes(draw));
        if (kind < 72) return someWords(draw);
        if (kind < 80) return abi.encodePacked(someAddress(draw));
        return kind < 90 ? abi.encodePacked(someAddress(draw), someBytes(draw)) : someBytes(draw);
    }
}

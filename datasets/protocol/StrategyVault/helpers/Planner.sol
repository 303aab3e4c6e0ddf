// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Model, Outcome, Picture, Sheet} from "./Model.sol";

// Proposes good plans. Only what Model.judge makes of them is held against the vault.
library Planner {
    using Model for Picture;
    using Model for Sheet;

    struct Draft {
        uint256[2][4] plan;
        uint256[4] left;
        uint256 missing;
        uint256 slack;
    }

    // Of the plans that bring in about `target` from the markets with a bit in `chosen`, the cheapest. Failing that,
    // the one that brings the most.
    function best(Picture memory p, uint256 target, uint256 chosen) internal pure returns (Outcome memory found) {
        uint256 slack;
        for (uint256 i; i < p.sheets.length; i++) slack += (chosen >> i & 1) * p.sheets[i].slack;
        uint256 open;
        uint256[2][4] memory sizes;
        for (uint256 i; i < p.sheets.length; i++) {
            Sheet memory s = p.sheets[i];
            if (chosen >> i & 1 == 0 || !s.accrued || s.terms.redeemPaused || s.rate == 0) continue;
            (bool ok,,) = s.redeem([0, s.held], s.borrows);
            if (ok && s.held > 0 && s.terms.minPosition > 0) open |= 1 << i;
            uint256 most = Model.less(s.worth(s.held), s.terms.minPosition + 1);
            most = Model.min(most, Model.less(s.equity, s.borrows + slack * 9 / 8));
            sizes[i][0] = Model.min(most, s.unstressed(s.borrows + slack));
            if (most > s.unstressed(Model.less(s.borrows, slack)) + slack) sizes[i][1] = most - sizes[i][0] - slack / 8;
        }
        for (uint256 exits; exits <= open; exits++) {
            if (exits & open != exits) continue;
            Draft memory d;
            (d.missing, d.slack) = (target + slack, slack);
            Outcome memory o = p.judge(draft(p, d, sizes, exits));
            if (found.raised < target ? o.raised > found.raised : o.raised >= target && o.fees < found.fees) found = o;
        }
    }

    function draft(Picture memory p, Draft memory d, uint256[2][4] memory sizes, uint256 exits)
        private
        pure
        returns (uint256[2][4] memory)
    {
        uint256 count = p.sheets.length;
        for (uint256 i; i < count; i++) {
            Sheet memory s = p.sheets[i];
            if (p.groupOf(i) == i) d.left[i] = Model.less(s.allowed, d.slack * 9 / 8);
            if (exits >> i & 1 == 0) continue;
            d.plan[i][1] = s.held;
            (, uint256 net,) = s.redeem(d.plan[i], s.borrows);
            take(d, p.groupOf(i), net);
        }
        uint256 done;
        for (uint256 i; i < count; i++) {
            if (exits >> i & 1 == 0) continue;
            done |= 3 << 2 * i;
            split(p, d, i, sizes[i][0]);
        }
        while (d.missing > 0) {
            (uint256 next, uint256 kept) = cheapest(p, done);
            if (kept == 0) break;
            done |= 1 << next;
            fill(p, d, next, kept, sizes[next / 2][next % 2]);
        }
        return d.plan;
    }

    function split(Picture memory p, Draft memory d, uint256 i, uint256 calm) private pure {
        Sheet memory s = p.sheets[i];
        if (s.terms.stressFee == 0) return;
        if (s.worth(s.held) <= s.unstressed(Model.less(s.borrows, d.slack)) + d.slack) return;
        calm = Model.min(calm, d.left[p.groupOf(i)] * 1e18 / s.terms.stressFee);
        uint256 units = calm * 1e18 / s.rate;
        if (s.worth(units) < 2 || s.worth(s.held) + 2 * d.slack + s.borrows > s.equity) return;
        d.plan[i] = [units, s.held - units];
        take(d, p.groupOf(i), calm * s.terms.stressFee / 1e18);
    }

    function fill(Picture memory p, Draft memory d, uint256 call, uint256 kept, uint256 size) private pure {
        if (size == 0) return;
        Sheet memory s = p.sheets[call / 2];
        uint256 group = p.groupOf(call / 2);
        uint256 net = Model.min(size * kept / 1e18, Model.min(d.left[group], d.missing));
        uint256 units = net * 1e18 / kept * 1e18 / s.rate;
        if (s.worth(units) > 1) d.plan[call / 2][call % 2] = units;
        take(d, group, net);
    }

    function cheapest(Picture memory p, uint256 done) private pure returns (uint256 next, uint256 most) {
        unchecked {
            for (uint256 call; call < 2 * p.sheets.length; call++) {
                if (done >> call & 1 == 1) continue;
                Sheet memory s = p.sheets[call / 2];
                uint256 kept = 1e18 - s.terms.exitFee - call % 2 * s.terms.stressFee;
                if (kept > most) (next, most) = (call, kept);
            }
        }
    }

    function take(Draft memory d, uint256 group, uint256 net) private pure {
        d.left[group] = Model.less(d.left[group], net);
        d.missing = Model.less(d.missing, net);
    }
}

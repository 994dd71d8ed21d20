//! Counts and measurements.

use super::*;

#[test]
fn numbers() {
    all_give(
        "3 0 12 5",
        COUNTS,
        &[
            "3 0 12 5",
            "3,0,12,5",
            "3, 0,\n12, 5",
            "3 0 12\n5",
            "calls\n3\n0\n12\n5",
            "day,calls\n1,3\n2,0\n3,12\n4,5",
            "1,3\n2,0\n3,12\n4,5",
            "3.0;0;1.2e1;5",
            "Week 1\nday;calls\nMo;3\nTu;0\nWe;12\nTh;5",
        ],
    );
    assert_eq!(values("1\n2\n3", COUNTS), "1 2 3");
    all_give(
        "1.5 -2.25 3",
        MEASUREMENTS,
        &[
            "1.5 -2.25 3",
            "1.5,-2.25,3",
            "1,5;-2,25;3",
            "id;x\n1;1,5\n2;-2,25\n3;3",
            "x\n1,5\n-2,25\n3",
            "x\n1,5\n-2,25\n3,0",
            "id,x\n1,\"1,5\"\n2,\"-2,25\"\n3,3",
            "1.5\n−2.25\n3",
        ],
    );
    all_give("1.5 2.25", column("x", MEASUREMENTS), &["x\n1,5\n2,25", "y\tx\na\t1,5\nb\t2,25"]);
    all_give("1.234 5.678", column("x", MEASUREMENTS), &["y;x\na;1,234\nb;5,678"]);
    all_refused(
        COUNTS,
        &[
            ("1\n-2", "line 2: '-2'"),
            ("1\n2.5", "line 2: '2.5'"),
            ("n\n1\nNaN", "line 3: 'NaN'"),
            ("2e9", "out of range"),
            ("day,calls\nMo,3\nTu,4\nTotal,7\n", "line 4: 'Total, 7' looks like a total"),
            ("a;n\nx;1.000\ny;12", "thousands"),
            ("a,b\n3,4\n5,6", "'a', 'b'"),
        ],
    );
    all_refused(
        MEASUREMENTS,
        &[
            ("inf\n1", "line 1: 'inf'"),
            ("1,5\n2,5\n3,1", "decimal comma"),
            ("a,x\nb,\"1,234\"\nc,\"5,678\"", "thousands"),
            ("x\n1.5\n3cm", "line 3: '3cm'"),
            ("1.5 2.5\n3.5 4.5", "several columns"),
        ],
    );
}

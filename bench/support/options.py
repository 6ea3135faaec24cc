"""`--tiny`: a run of a few seconds, by which the tests see that a benchmark still works."""


def parse(parser, **tiny):
    """`tiny` has the defaults of such a run. It enforces no target."""
    parser.add_argument("--tiny", action="store_true", help="a few seconds, and no target")
    if parser.parse_args().tiny:
        parser.set_defaults(**tiny)
    return parser.parse_args()

"""What a team with thousands of cases learns of its users' words. It weighs a first request, and never a change."""

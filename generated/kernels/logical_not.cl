// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: bool, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ecf56bb52ca67d433e2b4eb4(
    int n1,
    __global const uchar* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v4 = (int)(a1[i3]) != 0;
    int v5 = !v4;
    int v6 = (int)(long)v5;
    uchar v7 = (uchar)v6;
    a0[i3] = v7;
}

// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: bool, rank 2, b: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_04642ccf024db292c71e1fb5(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a1,
    int n8,
    __global const uchar* restrict a2,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v10 = (int)(a1[v9]) != 0;
    int v11 = (int)(a2[v7]) != 0;
    int v12 = v10 | v11;
    int v13 = (int)(long)v12;
    uchar v14 = (uchar)v13;
    a0[v9] = v14;
}

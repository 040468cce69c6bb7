// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7158832483b82247d1f81905(
    int n1,
    __global const float* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = isnan(v4) != 0;
    int v6 = isinf(v4) != 0;
    int v7 = v5 | v6;
    int v8 = !v7;
    int v9 = (int)(long)v8;
    uchar v10 = (uchar)v9;
    a0[i3] = v10;
}

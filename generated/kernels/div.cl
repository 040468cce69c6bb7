// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f0b606d2118b49be4386c3de(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v7];
    float v12 = v10 / v11;
    a0[v9] = v12;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_917578937bd5d9130003de9c(
    int n1,
    __global const float* restrict a3,
    int n7,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[i3];
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a1[v9];
        float v11 = a2[v9];
        float v12 = v11 / v5;
        float v13 = -v12;
        acc4 = v10 * v13 + acc4;
    }
    a0[i3] = acc4;
}
